package aotc.export;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.util.Arrays;

/**
 * The objects that C holds. A handle's low half is its slot, and the high half tells it from the
 * slot's earlier handles, and from those of other libraries.
 */
@Effects(Effect.HIDDEN)
final class HandleTable {
    private record Entry(long handle, Object object) {}

    /** It is read without the class's lock, which guards all changes. */
    private static volatile Entry[] entries = {};

    private static int[] freeSlots = {};
    private static int slotCount, freeCount, serial;

    private HandleTable() {}

    static synchronized long add(Object object) {
        if (object == null) {
            return 0;
        }
        Entry[] table = entries;
        if (table.length == 0) {
            serial = (int) System.nanoTime();
        }
        if (freeCount == 0 && slotCount == table.length) {
            table = Arrays.copyOf(table, 2 * slotCount + 1);
            freeSlots = new int[table.length];
        }
        int slot = freeCount > 0 ? freeSlots[--freeCount] : slotCount++;
        serial += serial == -1 ? 2 : 1;
        table[slot] = new Entry((long) serial << Integer.SIZE | slot, object);
        entries = table;
        return table[slot].handle;
    }

    static Object get(long handle) {
        if (handle == 0) {
            return null;
        }
        Entry[] table = entries;
        int slot = (int) handle;
        Entry entry = slot >= 0 && slot < table.length ? table[slot] : null;
        if (entry == null || entry.handle != handle) {
            throw new IllegalArgumentException("the handle has been released, or is not this library's");
        }
        return entry.object;
    }

    static synchronized void remove(long handle) {
        get(handle);
        entries[(int) handle] = null;
        freeSlots[freeCount++] = (int) handle;
    }
}
