package aotc.jni;

import aotc.jdk.Build;
import aotc.jdk.Definitions;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.jdk.Unsupported;
import aotc.reflect.ListedMember;
import java.lang.ref.PhantomReference;
import java.lang.reflect.Array;
import java.lang.reflect.Member;
import java.nio.Buffer;
import java.nio.BufferPlaces;
import java.util.Arrays;
import jdk.internal.misc.Unsafe;
import sun.nio.ch.DirectBuffer;

/** What the functions of JNI need of Java: see runtime/jni/interface.h. Messages are HotSpot's. */
@Effects(Effect.HIDDEN)
final class Callbacks {
    private Callbacks() {}

    // Classes and objects

    @Callback("aotc_java_jni_find_class")
    static Class<?> findClass(long text) {
        String name = ModifiedUtf8.decode(text);
        if (name == null || name.indexOf('.') >= 0) {
            throw new NoClassDefFoundError(name == null ? "No class name given" : name);
        }
        boolean isDescriptor = name.startsWith("L") && name.endsWith(";");
        String plain = isDescriptor ? name.substring(1, name.length() - 1) : name;
        Class<?> type;
        try {
            type = ListedMember.findClass(plain.replace('/', '.'));
        } catch (ClassNotFoundException cause) {
            throw (Error) new NoClassDefFoundError(name).initCause(cause);
        }
        Unsafe.getUnsafe().ensureClassInitialized(type);
        return type;
    }

    /** Every image with JNI has this, so it is no reason to open one. */
    @Callback("aotc_java_jni_define")
    static Class<?> define(long name, ClassLoader loader, long address, int size) {
        if (!Build.isOpen()) {
            throw Unsupported.error("defining a class at run time, unless it is open");
        }
        byte[] bytes = new byte[size];
        Memory.copy(null, address, bytes, Memory.arrayBase(), size);
        String binaryName = name == 0 ? null : ModifiedUtf8.decode(name).replace('/', '.');
        return Definitions.define(loader, binaryName, bytes, 0, size, null, null);
    }

    @Callback("aotc_java_jni_superclass")
    static Class<?> superclassOf(Class<?> type) {
        return type.getSuperclass();
    }

    @Callback("aotc_java_jni_is_assignable")
    static boolean isAssignable(Class<?> from, Class<?> to) {
        return to.isAssignableFrom(from);
    }

    @Callback("aotc_java_jni_module")
    static Module moduleOf(Class<?> type) {
        return type.getModule();
    }

    @Callback("aotc_java_jni_allocate")
    static Object allocate(Class<?> type) throws InstantiationException {
        return ListedMember.allocate(type);
    }

    @Callback("aotc_java_jni_is_virtual_thread")
    static boolean isVirtualThread(Object object) {
        return Threads.isVirtual(object);
    }

    @Callback("aotc_java_jni_new_phantom")
    static Object newPhantom(Object object) {
        return new PhantomReference<>(object, null);
    }

    @Callback("aotc_java_jni_register")
    static void register(Class<?> type, long nameText, long descriptorText, long function) {
        String name = ModifiedUtf8.decode(nameText);
        String descriptor = ModifiedUtf8.decode(descriptorText);
        if (name == null) {
            NativeMethod.unbindAll(type);
        } else if (!NativeMethod.bind(type, name, descriptor, function)) {
            throw new NoSuchMethodError(
                    "Method " + type.getName() + "." + name + descriptor + " not found");
        }
    }

    // Members

    @Callback("aotc_java_jni_method")
    static long findMethod(Class<?> type, long name, long descriptor, boolean isStatic) {
        return MemberIds.idOf(
                MemberIds.method(
                        type, ModifiedUtf8.decode(name), ModifiedUtf8.decode(descriptor), isStatic));
    }

    @Callback("aotc_java_jni_field")
    static long findField(Class<?> type, long name, long descriptor, boolean isStatic) {
        return MemberIds.idOf(
                MemberIds.field(
                        type, ModifiedUtf8.decode(name), ModifiedUtf8.decode(descriptor), isStatic));
    }

    @Callback("aotc_java_jni_unreflect")
    static long unreflect(Member reflected) {
        Unsafe.getUnsafe().ensureClassInitialized(reflected.getDeclaringClass());
        return MemberIds.idOf(ListedMember.of(reflected));
    }

    @Callback("aotc_java_jni_reflect")
    static Object reflect(ListedMember member) {
        return member.reflected();
    }

    @Callback("aotc_java_jni_has_member")
    static boolean hasMember(Object object, ListedMember member) {
        return object == null || member.owner().isInstance(object);
    }

    @Callback("aotc_java_jni_call")
    static Object call(ListedMember method, Object receiver, long values, boolean isDirect) {
        return MemberIds.call(method, receiver, values, isDirect);
    }

    // Exceptions

    @Callback("aotc_java_jni_new_exception")
    static Object newException(Class<?> type, long message) throws InstantiationException {
        String descriptor = message == 0 ? "()V" : "(Ljava/lang/String;)V";
        ListedMember constructor = MemberIds.method(type, "<init>", descriptor, false);
        Object exception = ListedMember.allocate(type);
        constructor.run(false, exception, new Object[] {ModifiedUtf8.decode(message)});
        return exception;
    }

    @Callback("aotc_java_jni_describe")
    static void describe(Throwable exception) {
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        exception.printStackTrace();
    }

    @Callback("aotc_java_jni_check_owner")
    static void checkOwner(Object monitor) {
        if (!Thread.holdsLock(monitor)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
    }

    @Callback("aotc_java_jni_fail_for_memory")
    static void failForMemory() {
        throw new OutOfMemoryError("C heap space");
    }

    // Strings

    @Callback("aotc_java_jni_is_string")
    static boolean isString(Object object) {
        return object instanceof String;
    }

    @Callback("aotc_java_jni_new_string")
    static String newString(long address, int length) {
        char[] units = new char[length];
        Memory.copy(null, address, units, Memory.arrayBase(), (long) length * Character.BYTES);
        return new String(units);
    }

    @Callback("aotc_java_jni_decode")
    static String decode(long text) {
        return ModifiedUtf8.decode(text);
    }

    @Callback("aotc_java_jni_string_length")
    static int lengthOf(String text) {
        return text.length();
    }

    private static void checkRange(String text, int start, int count) {
        if (start < 0 || count < 0 || count > text.length() - start) {
            throw new StringIndexOutOfBoundsException();
        }
    }

    @Callback("aotc_java_jni_copy_units")
    static void copyUnits(String text, int start, int count, long address) {
        checkRange(text, start, count);
        for (int i = 0; i < count; i++) {
            Memory.putChar(null, address + (long) i * Character.BYTES, text.charAt(start + i));
        }
    }

    @Callback("aotc_java_jni_encode")
    static long encode(String text, int start, int count, long address) {
        checkRange(text, start, count);
        return ModifiedUtf8.encode(text, start, start + count, address);
    }

    // Arrays and buffers

    @Callback("aotc_java_jni_new_primitives")
    static Object newPrimitives(char kind, int length) {
        return switch (kind) {
            case 'Z' -> new boolean[length];
            case 'B' -> new byte[length];
            case 'C' -> new char[length];
            case 'S' -> new short[length];
            case 'I' -> new int[length];
            case 'J' -> new long[length];
            case 'F' -> new float[length];
            default -> new double[length];
        };
    }

    @Callback("aotc_java_jni_new_objects")
    static Object newObjects(Class<?> elementType, int length, Object element) {
        Object[] array = (Object[]) Array.newInstance(elementType, length);
        if (element != null) {
            Arrays.fill(array, element);
        }
        return array;
    }

    @Callback("aotc_java_jni_store")
    static void store(Object[] array, int index, Object element) {
        Class<?> type = array.getClass().getComponentType();
        if (index >= 0 && index < array.length && element != null && !type.isInstance(element)) {
            String name = type.getTypeName();
            int end = (name + "[").indexOf('[');
            throw new ArrayStoreException(
                    "type mismatch: can not store " + element.getClass().getName() + " to "
                            + name.substring(0, end) + "[" + index + "]" + name.substring(end));
        }
        array[index] = element;
    }

    @Callback("aotc_java_jni_refuse_index")
    static void refuseIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }

    @Callback("aotc_java_jni_refuse_region")
    static void refuseRegion(int start, int count, int length) {
        throw new ArrayIndexOutOfBoundsException(
                count < 0
                        ? "Length " + count + " is negative"
                        : "Array region " + start + ".." + ((long) start + count)
                                + " out of bounds for length " + length);
    }

    @Callback("aotc_java_jni_new_buffer")
    static Object newBuffer(long address, long capacity) {
        return BufferPlaces.at(address, capacity);
    }

    @Callback("aotc_java_jni_buffer_address")
    static long addressOf(Object buffer) {
        return buffer instanceof DirectBuffer direct ? direct.address() : 0;
    }

    @Callback("aotc_java_jni_buffer_capacity")
    static long capacityOf(Object buffer) {
        return buffer instanceof DirectBuffer ? ((Buffer) buffer).capacity() : -1;
    }
}
