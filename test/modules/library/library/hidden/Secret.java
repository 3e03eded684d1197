package library.hidden;

public class Secret {
    public static String tell() {
        return "the secret";
    }
}
