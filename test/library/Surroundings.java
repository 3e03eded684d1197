import java.awt.Color;
import java.awt.Frame;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.NumberFormat;
import java.util.Locale;

/** Shows what it finds in its environment, or does something that its image leaves out. */
public class Surroundings {
    static class Window extends Frame {
        private static final long serialVersionUID = 1;
    }

    public static void main(String[] arguments) throws IOException {
        switch (arguments[0]) {
            case "window" -> new Window().setVisible(true);
            case "money" -> System.out.println(NumberFormat.getCurrencyInstance().format(1.5));
            default -> {
                System.out.println(Locale.getDefault() + " " + Charset.defaultCharset());
                System.out.println(Locale.getDefault(Locale.Category.FORMAT));
                System.out.printf("%,.2f \u00e4\u20ac\u4e2d %s%n", 12345.678, arguments[0].length());
                System.out.println(new Rectangle(2, 3).getCenterX() + " " + Color.RED);
                System.out.println(new String("\u4e2d".getBytes("MS950"), "latin1").hashCode());
            }
        }
    }
}
