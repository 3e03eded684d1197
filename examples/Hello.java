/** The smallest program: {@code aotc Hello.java -o hello}. */
public class Hello {
    public static void main(String[] arguments) {
        System.out.println("Hello, world");
    }
}
