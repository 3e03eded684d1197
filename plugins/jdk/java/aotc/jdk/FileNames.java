package aotc.jdk;

/** How the tables of an image know a file by its name. */
public final class FileNames {
    private FileNames() {}

    /** FNV-1a of its UTF-8, as the plugins have it. */
    public static int hash(byte[] name) {
        int hash = 0x811c9dc5;
        for (byte unit : name) {
            hash = (hash ^ (unit & 0xff)) * 0x01000193;
        }
        return hash;
    }
}
