package aotc.jdk;

import java.util.Map;

/** What the process was started with. */
public final class Launch {
    private Launch() {}

    /** The arguments for main. */
    public static String[] arguments() {
        int count = 0;
        while (argumentAt(0) != 0 && argumentAt(count + 1) != 0) {
            count++;
        }
        String[] arguments = new String[count];
        for (int index = 0; index < count; index++) {
            arguments[index] = decode(argumentAt(index + 1));
        }
        return arguments;
    }

    /** The value of the last -D option with this key, or null. */
    public static String property(String key) {
        String value = null;
        for (int index = 0; propertyAt(index) != 0; index++) {
            String option = decode(propertyAt(index));
            if (keyOf(option).equals(key)) {
                value = valueOf(option);
            }
        }
        return value;
    }

    /** Puts what all -D options give into a map. */
    public static void putProperties(Map<Object, Object> properties) {
        for (int index = 0; propertyAt(index) != 0; index++) {
            String option = decode(propertyAt(index));
            properties.put(keyOf(option), valueOf(option));
        }
    }

    /** The text at an address in the process's encoding, or null for address 0. */
    public static String decode(long address) {
        return address == 0 ? null : new String(CStrings.bytesAt(address), ProcessLocale.charset());
    }

    private static String keyOf(String option) {
        int end = option.indexOf('=');
        return end < 0 ? option : option.substring(0, end);
    }

    private static String valueOf(String option) {
        int end = option.indexOf('=');
        return end < 0 ? "" : option.substring(end + 1);
    }

    @CFunction("aotc_argument")
    @Effects(Effect.LEAF)
    private static native long argumentAt(int index);

    @CFunction("aotc_property")
    @Effects(Effect.LEAF)
    private static native long propertyAt(int index);
}
