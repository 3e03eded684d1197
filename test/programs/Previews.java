// Since: 25
// With preview features

import java.util.concurrent.StructuredTaskScope;

/** Primitive patterns and structured concurrency, from an instance main. */
class Previews {
    static final ScopedValue<String> USER = ScopedValue.newInstance();

    static String narrowest(double value) {
        return switch (value) {
            case 0.5 -> "half";
            case byte _ -> "byte";
            case char _ -> "char";
            case int _ -> "int";
            case long _ -> "long";
            case float _ -> "float";
            case double _ -> "double";
        };
    }

    static String narrowest(long value) {
        return switch (value) {
            case 1L << 40 -> "listed";
            case short _ -> "short";
            case float _ -> "float";
            case double _ -> "double";
            case long _ -> "long";
        };
    }

    static String boxed(Object value) {
        return switch (value) {
            case int number when number > 0 -> "positive";
            case float _ -> "float";
            case boolean truth -> switch (truth) {
                case true -> "yes";
                case false -> "no";
            };
            default -> "other";
        };
    }

    void forks() throws InterruptedException {
        try (var scope = StructuredTaskScope.<String>open()) {
            var first = scope.fork(() -> USER.get() + " " + Thread.currentThread().isVirtual());
            var second = scope.fork(() -> ScopedValue.where(USER, "inner").call(USER::get));
            scope.join();
            IO.println(first.get() + " " + second.get());
        }
        try (var scope = StructuredTaskScope.<Object>open()) {
            var sleeper = scope.fork(() -> {
                Thread.sleep(3_600_000);
                return null;
            });
            scope.fork(() -> {
                throw new IllegalStateException("failed");
            });
            try {
                scope.join();
            } catch (StructuredTaskScope.FailedException failure) {
                IO.println(failure.getCause() + " " + sleeper.state());
            }
        }
    }

    void main() throws InterruptedException {
        double[] doubles = {0.5, -3, 200, -200, 0x1p31, 0x1p63, -0x1p63, -0.0, 0.1, Double.NaN, 1 / 0.0};
        for (double value : doubles) {
            IO.print(narrowest(value) + " ");
        }
        for (long value : new long[] {1L << 40, -5, 1 << 24, (1 << 24) + 1, Long.MAX_VALUE}) {
            IO.print(narrowest(value) + " ");
        }
        for (Object value : new Object[] {1, -1, 1f, 1.0, true, false}) {
            IO.print(boxed(value) + " ");
        }
        IO.println();
        ScopedValue.where(USER, "outer").call(() -> {
            forks();
            return null;
        });
    }
}
