package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.ref.PhantomReference;
import java.lang.ref.References;

/**
 * The interned strings, in two open hash tables. The plugin fills one with those of the image. The
 * other has those that were interned since, and does not keep them alive.
 */
final class InternTable {
    private static final int SMALLEST_CAPACITY = 64;

    private static String[] slots;

    /** An entry whose string has died stays until the table is made anew. */
    private static volatile Entry[] entries = new Entry[SMALLEST_CAPACITY];

    private static int entryCount;

    /** A weak reference would be cleared while a finalizer can still get at the string. */
    private static final class Entry extends PhantomReference<String> {
        final int hash;

        Entry(String text) {
            super(text, null);
            hash = text.hashCode();
        }

        String text() {
            return (String) References.referentOf(this);
        }
    }

    private InternTable() {}

    /** Slots are only ever filled, so a string that is found needs no lock. */
    @Effects(Effect.EVALUATED)
    static String intern(String text) {
        String found = findInImage(text);
        if (found == null) {
            found = find(entries, text);
        }
        return found != null ? found : add(text);
    }

    private static int firstSlot(int hash, Object[] table) {
        int mixed = hash * 0x9e3779b9;
        return (mixed ^ mixed >>> 16) & table.length - 1;
    }

    private static String findInImage(String text) {
        String[] table = slots;
        int slot = firstSlot(text.hashCode(), table);
        String held;
        while ((held = table[slot]) != null && !held.equals(text)) {
            slot = slot + 1 & table.length - 1;
        }
        return held;
    }

    private static String find(Entry[] table, String text) {
        int hash = text.hashCode();
        Entry entry;
        for (int slot = firstSlot(hash, table); (entry = table[slot]) != null; ) {
            String held = entry.hash == hash ? entry.text() : null;
            if (text.equals(held)) {
                return held;
            }
            slot = slot + 1 & table.length - 1;
        }
        return null;
    }

    private static synchronized String add(String text) {
        String found = find(entries, text);
        if (found != null) {
            return found;
        }
        if (entryCount >= entries.length / 4 * 3) {
            dropDeadEntries();
        }
        insert(entries, new Entry(text));
        entryCount++;
        return text;
    }

    private static void insert(Entry[] table, Entry entry) {
        int slot = firstSlot(entry.hash, table);
        while (table[slot] != null) {
            slot = slot + 1 & table.length - 1;
        }
        table[slot] = entry;
    }

    /** The new table is at most half full, so that this takes constant time for each string. */
    private static void dropDeadEntries() {
        int living = 0;
        for (Entry entry : entries) {
            living += entry != null && entry.text() != null ? 1 : 0;
        }
        Entry[] table = new Entry[Math.max(4 * Integer.highestOneBit(living), SMALLEST_CAPACITY)];
        for (Entry entry : entries) {
            if (entry != null && entry.text() != null) {
                insert(table, entry);
            }
        }
        entries = table;
        entryCount = living;
    }
}
