package aotc.interpret;

import aotc.jdk.Primitives;
import java.util.ArrayList;
import java.util.List;

/** Takes descriptors apart (JVMS 4.3). They are well formed, as the runtime has checked their file. */
public final class Descriptors {
    private Descriptors() {}

    static char kindAt(String descriptor, int start) {
        return descriptor.charAt(start) == '[' ? 'L' : descriptor.charAt(start);
    }

    /** The types of a field descriptor, or of a method descriptor with its result last. */
    public static List<String> partsOf(String descriptor) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end; start < descriptor.length(); start = end + 1) {
            while (descriptor.charAt(start) == '(' || descriptor.charAt(start) == ')') {
                start++;
            }
            end = endOf(descriptor, start);
            parts.add(descriptor.substring(start, end + 1));
        }
        return parts;
    }

    /** The index of the last character of the type that starts there. */
    static int endOf(String descriptor, int start) {
        while (descriptor.charAt(start) == '[') {
            start++;
        }
        return descriptor.charAt(start) == 'L' ? descriptor.indexOf(';', start) : start;
    }

    /** The kind of a method's result, and then those of its arguments. */
    static String shapeOf(String descriptor, boolean hasReceiver) {
        StringBuilder shape = new StringBuilder(hasReceiver ? "VL" : "V");
        int next = 1;
        for (; descriptor.charAt(next) != ')'; next = endOf(descriptor, next) + 1) {
            shape.append(kindAt(descriptor, next));
        }
        shape.setCharAt(0, kindAt(descriptor, next + 1));
        return shape.toString();
    }

    static boolean isWide(char kind) {
        return kind == 'J' || kind == 'D';
    }

    /** The name that a Class constant has for the type of a field descriptor. */
    static String nameIn(String descriptor) {
        return descriptor.startsWith("L") ? descriptor.substring(1, descriptor.length() - 1) : descriptor;
    }

    /** The name in the class file of a class or an array. */
    static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    public static String of(Class<?> result, Class<?>[] parameters) {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> parameter : parameters) {
            text.append(parameter.descriptorString());
        }
        return text.append(')').append(result.descriptorString()).toString();
    }

    /** As in source: "int[]". */
    static String display(String type) {
        return switch (type.charAt(0)) {
            case '[' -> display(type.substring(1)) + "[]";
            case 'L' -> nameIn(type).replace('/', '.');
            default -> Primitives.typeOf(type.charAt(0)).getName();
        };
    }

    /** As in source: "void a.B.run(int, long)". */
    static String display(String name, String descriptor) {
        List<String> parts = partsOf(descriptor);
        StringBuilder text = new StringBuilder(display(parts.remove(parts.size() - 1)));
        text.append(' ').append(name).append('(');
        for (int i = 0; i < parts.size(); i++) {
            text.append(i > 0 ? ", " : "").append(display(parts.get(i)));
        }
        return text.append(')').toString();
    }
}
