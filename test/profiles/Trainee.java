import java.util.Arrays;

/** Prints its arguments, and ends as the first one says. */
public class Trainee {
    public static void main(String[] arguments) throws InterruptedException {
        System.out.println(Arrays.toString(arguments));
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "fail" -> System.exit(3);
            case "serve" -> Thread.sleep(Long.MAX_VALUE);
            default -> {}
        }
    }
}
