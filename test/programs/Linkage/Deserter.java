public class Deserter implements Contract {}
