package aotc.interpret;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.FileNames;
import aotc.jdk.Packed;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The files of the JDK's modules and of the plugins. plugins/jdk/data/store.c gives their form. */
public final class Store {
    /** A plugin's file has no module. */
    public record Item(byte[] contents, String module) {}

    private record Block(int number, byte[] bytes) {}

    /** Classes that are loaded together mostly lie side by side. */
    private static final Block[] RECENT = new Block[8];

    // The plugin sets these. The first two are by a block's number.
    private static byte[][] blocks;
    private static String[] modules;
    private static long[] index;

    private Store() {}

    /** A null module stands for any. Returns null if there is no such file. */
    public static Item find(String name, String module) {
        byte[] wanted = name.getBytes(StandardCharsets.UTF_8);
        long hash = FileNames.hash(wanted);
        int at = Arrays.binarySearch(index, hash << 32);
        for (at = at < 0 ? -at - 1 : at; at < index.length && index[at] >> 32 == hash; at++) {
            int number = (int) index[at];
            byte[] contents = module == null || module.equals(modules[number]) ? search(expand(number), wanted) : null;
            if (contents != null) {
                return new Item(contents, modules[number]);
            }
        }
        return null;
    }

    private static byte[] expand(int number) {
        Block block = RECENT[number % RECENT.length];
        if (block == null || block.number != number) {
            block = RECENT[number % RECENT.length] = new Block(number, Packed.expand(blocks[number], 0));
        }
        return block.bytes;
    }

    private static byte[] search(byte[] block, byte[] wanted) {
        int size = extract(block, wanted, null);
        if (size < 0) {
            return null;
        }
        byte[] contents = new byte[size];
        extract(block, wanted, contents);
        return contents;
    }

    @CFunction("aotc_late_extract")
    @Effects(Effect.LEAF)
    private static native int extract(byte[] block, byte[] name, byte[] contents);
}
