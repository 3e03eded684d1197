/** One method for each ordering that the memory model asks of compiled code. */
public class Orders {
    static final class Frozen {
        final int value;

        Frozen(int value) {
            this.value = value;
        }
    }

    static final class Open {
        int value;
    }

    static volatile int flag;
    static int plain;
    static Object shared;

    /** Each is called through an array, at an unknown index, so that it stays a method of its own. */
    interface Step {
        int run(int number);
    }

    static final class PlainAccess implements Step {
        @Override
        public int run(int number) {
            return plain += number;
        }
    }

    static final class VolatileRead implements Step {
        @Override
        public int run(int number) {
            return flag;
        }
    }

    static final class VolatileWrite implements Step {
        @Override
        public int run(int number) {
            return flag = number;
        }
    }

    static final class Publish implements Step {
        @Override
        public int run(int number) {
            shared = new Open();
            return number;
        }
    }

    static final class Freeze implements Step {
        @Override
        public int run(int number) {
            shared = new Frozen(number);
            return number;
        }
    }

    static final class Lock implements Step {
        @Override
        public synchronized int run(int number) {
            return plain;
        }
    }

    static final class CastAndLock implements Step {
        @Override
        public int run(int number) {
            Frozen frozen = (Frozen) shared;
            synchronized (frozen) {
                return frozen.value;
            }
        }
    }

    public static void main(String[] arguments) {
        Step[] steps = {
            new PlainAccess(), new VolatileWrite(), new VolatileRead(),
            new Publish(), new Freeze(), new Lock(), new CastAndLock()
        };
        int sum = 1;
        for (int i = arguments.length; i < steps.length; i++) {
            sum += steps[i].run(sum);
        }
        System.out.println(sum + ((Frozen) shared).value);
    }
}
