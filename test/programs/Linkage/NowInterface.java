public class NowInterface {
    public static void create() {}
}
