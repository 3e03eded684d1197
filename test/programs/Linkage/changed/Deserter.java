public class Deserter {}
