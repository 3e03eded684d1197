import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Holds parcels from a static field, a local and an interpreted class, for a dump to show. */
public class Hoarder {
    static class Item {
        long weight = -5_000_000_000L;
    }

    static final class Parcel extends Item {
        final String label;
        final int[] marks = {1, 2, 0x01020304};

        Parcel(String label) {
            this.label = label;
        }
    }

    static final class Late extends Item {
        char letter = 'x';
        Object parcel = new Parcel("late");
    }

    static final List<Object> HOARD = new ArrayList<>();

    static void showLimits() {
        Runtime runtime = Runtime.getRuntime();
        System.out.println(runtime.availableProcessors() + " " + (runtime.totalMemory() >> 20 >= 90));
        try {
            System.out.println(ByteBuffer.allocateDirect(2 << 20).capacity());
        } catch (OutOfMemoryError refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    public static void main(String[] arguments) throws Exception {
        Parcel local = new Parcel("local");
        HOARD.add(new Parcel("st\u00e4tic \u20ac"));
        HOARD.add(new Late());
        switch (arguments[0]) {
            case "limits" -> showLimits();
            case "dump" -> ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(arguments[1], true);
            default -> {
                while (local.weight < 0) {
                    HOARD.add(new byte[10_000]);
                }
            }
        }
        System.out.println(local.label + local.marks[0]);
    }
}
