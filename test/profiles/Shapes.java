/** Trained on squares, and then given circles, which no profile has seen. */
public class Shapes {
    interface Shape {
        long area(int scale);
    }

    static class Square implements Shape {
        public long area(int scale) {
            return scale * scale;
        }
    }

    static class Circle extends Square {
        @Override
        public long area(int scale) {
            return 3 * super.area(scale) / (scale - 999);
        }
    }

    static long total(Shape[] shapes) {
        long total = 0;
        for (int i = 0; i < 1000; i++) total += shapes[i % 4 == 0 ? 0 : 1].area(i);
        return total;
    }

    public static void main(String[] arguments) throws InterruptedException {
        Shape[] others = {new Square(), new Circle(), scale -> 1, scale -> 2, scale -> 3};
        Shape[] shapes = {scale -> scale, others[arguments.length]};
        try {
            System.out.println(total(shapes));
        } catch (ArithmeticException e) {
            System.out.println(e.getStackTrace()[0] + " " + e.getStackTrace()[1]);
        }
        if (arguments.length == 2) Thread.sleep(Long.MAX_VALUE);
    }
}
