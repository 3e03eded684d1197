package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** The interned strings: an open hash table, which the plugin fills with those of the image. */
final class InternTable {
    private static volatile String[] slots;
    private static int count;

    private InternTable() {}

    @Effects(Effect.EVALUATED)
    static String intern(String text) {
        // Slots are only ever filled, so a string that is found needs no lock.
        String[] table = slots;
        String found = table[slotOf(table, text)];
        return text.equals(found) ? found : add(text);
    }

    private static synchronized String add(String text) {
        String[] table = slots;
        int slot = slotOf(table, text);
        if (table[slot] != null) {
            return table[slot];
        }
        if (count >= table.length / 4 * 3) {
            slots = table = grow(table);
            slot = slotOf(table, text);
        }
        count++;
        table[slot] = text;
        return text;
    }

    private static String[] grow(String[] table) {
        String[] larger = new String[2 * table.length];
        for (String text : table) {
            if (text != null) {
                larger[slotOf(larger, text)] = text;
            }
        }
        return larger;
    }

    /** Where the text is, or else the empty slot where it belongs. */
    private static int slotOf(String[] table, String text) {
        int hash = text.hashCode() * 0x9e3779b9;
        int mask = table.length - 1;
        int slot = (hash ^ hash >>> 16) & mask;
        for (String held; (held = table[slot]) != null && !held.equals(text); ) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
