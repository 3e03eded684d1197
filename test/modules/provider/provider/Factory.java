package provider;

public class Factory {
    public static library.Service provider() {
        return () -> "from a method";
    }
}
