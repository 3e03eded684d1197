import aotc.weave.*;

/** Each method is a mistake. The test names their lines. */
abstract class Wrong {
    @RunBefore @JoinPoint Wrong(Context context) {}
    @RunBefore @JoinPoint static void empty() {}
    @RunAfter @JoinPoint static void last(Context context, int[] extra) {}
    @RunAround @JoinPoint abstract Object unfinished(Context context);
    @RunBefore static void nowhere(Context context) {}
    @RunBefore @JoinPoint void homeless(Context context) {}
    @RunAround @JoinPoint(type = "Wrong") static void mute(Context context) {}

    static int number() {
        return 1;
    }

    public static void main(String[] arguments) {}
}
