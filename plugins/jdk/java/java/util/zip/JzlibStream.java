package java.util.zip;

/** The members that we use of JZlib's ZStream, for which the build makes this class stand. */
final class JzlibStream {
    native int deflateInit(int level, boolean isRaw);

    native int deflate(int flush);

    native int deflateParams(int level, int strategy);

    native int deflateSetDictionary(byte[] bytes, int count);

    native void setNextIn(byte[] bytes);

    native void setNextInIndex(int index);

    native void setAvailIn(int count);

    native int getNextInIndex();

    native void setOutput(byte[] bytes, int start, int count);

    native int getNextOutIndex();

    native long getTotalIn();

    native long getAdler();

    native String getMessage();
}
