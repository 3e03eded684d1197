import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * Defines and verifies damaged copies of class files of the unnamed package, and prints what comes
 * of each: {@code Mutations SEED COUNT FILE...}.
 */
public final class Mutations {
    private static void damage(byte[] bytes, Random random) {
        int at = random.nextInt(bytes.length);
        switch (random.nextInt(4)) {
            case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            case 1 -> bytes[at] += (byte) (random.nextBoolean() ? 1 : -1);
            case 2 -> bytes[at] = (byte) random.nextInt();
            default -> bytes[at] = bytes[random.nextInt(bytes.length)];
        }
    }

    /** A hidden class is verified at once, and none of its code runs. */
    private static String outcomeOf(byte[] bytes) throws IllegalAccessException {
        try {
            Class<?> type = MethodHandles.lookup().defineHiddenClass(bytes, false).lookupClass();
            type.getDeclaredMethods();
            type.getDeclaredFields();
            return "accepted";
        } catch (LinkageError | IllegalArgumentException refusal) {
            return refusal.getClass().getName();
        }
    }

    public static void main(String[] arguments) throws Exception {
        Random random = new Random(Long.parseLong(arguments[0]));
        for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
            byte[] bytes = Files.readAllBytes(Path.of(arguments[2 + i % (arguments.length - 2)]));
            do {
                damage(bytes, random);
            } while (random.nextInt(4) == 0);
            System.out.println(i + " " + outcomeOf(bytes));
        }
    }
}
