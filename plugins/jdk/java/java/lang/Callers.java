package java.lang;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/**
 * Finds the class that called a caller-sensitive method. Decoding a frame costs many times a
 * reflective call, so what each return address holds is remembered.
 */
@Effects(Effect.HIDDEN)
public final class Callers {
    /** The visible frames at a return address. Either class may be null. */
    private static final class Site {
        final long address;
        final boolean hasFrames;

        /** The innermost class that is not reflection's, and the same but for the first frame. */
        final Class<?> first, afterFirst;

        Site(long address) {
            this.address = address;
            Frames frames = new Frames(new long[] {address});
            hasFrames = frames.next();
            Class<?> innermost = hasFrames && !Frames.isReflection(frames.type()) ? frames.type() : null;
            afterFirst = nextCaller(frames);
            first = innermost != null ? innermost : afterFirst;
        }
    }

    private static final int SITE_BITS = 8;

    /** FRAMES_NEAREST of runtime/interface.h. */
    private static final int USUAL_DEPTH = 4;

    /** Threads race for the entries, whose fields are final. Compiled code is never unloaded. */
    private static final Site[] SITES = new Site[1 << SITE_BITS];

    private Callers() {}

    /** The class that called the innermost visible method, not counting reflection, or null. */
    @Effects(Effect.ALWAYS_INLINE)
    public static Class<?> find() {
        long[] addresses = new long[USUAL_DEPTH];
        captureNearest(addresses);
        return findAmong(addresses);
    }

    /** An interpreted frame has a negative address. */
    @Effects(Effect.NEVER_INLINE)
    private static Class<?> findAmong(long[] addresses) {
        boolean isPastCallee = false;
        for (int i = 0; i < USUAL_DEPTH && addresses[i] > 0; i++) {
            int place = (int) (addresses[i] * 0x9e3779b97f4a7c15L >>> -SITE_BITS);
            Site site = SITES[place];
            if (site == null || site.address != addresses[i]) {
                site = SITES[place] = new Site(addresses[i]);
            }
            Class<?> caller = isPastCallee ? site.first : site.afterFirst;
            if (caller != null) {
                return caller;
            }
            isPastCallee |= site.hasFrames;
        }
        return findAtAnyDepth();
    }

    @Effects(Effect.NEVER_INLINE)
    private static Class<?> findAtAnyDepth() {
        for (int limit = 16; ; limit *= 4) {
            long[] addresses = Frames.capture(limit);
            Frames frames = new Frames(addresses);
            frames.next();
            Class<?> caller = nextCaller(frames);
            if (caller != null || addresses.length < limit / 2) {
                return caller;
            }
        }
    }

    private static Class<?> nextCaller(Frames frames) {
        while (frames.next()) {
            if (!Frames.isReflection(frames.type())) {
                return frames.type();
            }
        }
        return null;
    }

    @CFunction("aotc_stack_capture_nearest")
    @Effects(Effect.LEAF)
    private static native void captureNearest(long[] addresses);
}
