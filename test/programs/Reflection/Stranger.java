/** Lies outside the nest of the class that reflects on it. */
class Stranger {
    static class Inner {}

    private static void secret() {}
}
