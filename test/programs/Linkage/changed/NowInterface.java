public interface NowInterface {
    static void create() {}
}
