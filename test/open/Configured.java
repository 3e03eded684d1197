/** Runs a class of a library, whose name only its arguments give. */
public final class Configured {
    public static void main(String[] arguments) throws Exception {
        Class<?> type = Class.forName(arguments[0]);
        System.out.println(type.getMethod(arguments[1], int.class).invoke(null, 1000));
    }
}
