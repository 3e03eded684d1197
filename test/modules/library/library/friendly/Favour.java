package library.friendly;

public class Favour {
    public static String name() {
        return "a favour";
    }
}
