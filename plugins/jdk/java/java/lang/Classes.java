package java.lang;

import aotc.interpret.Initialization;
import aotc.interpret.Types;
import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Unsupported;

/** What other packages need to know about a class. */
public final class Classes {
    private Classes() {}

    static Target_Class inside(Class<?> type) {
        return (Target_Class) (Object) type;
    }

    /** The descriptor character, which is 'L' for every reference. */
    public static char kindOf(Class<?> type) {
        return inside(type).kind;
    }

    /** The flags of the class file itself, whatever its InnerClasses attribute says. */
    public static int accessFlagsOf(Class<?> type) {
        return inside(type).accessFlags;
    }

    /** The type of arrays of a component. */
    @Effects({Effect.EVALUATED, Effect.HIDDEN})
    public static Class<?> arrayOf(Class<?> component) {
        Class<?> type = inside(component).arrayClass;
        if (type != null) {
            return type;
        } else if (component == void.class) {
            throw new IllegalArgumentException();
        } else if (Build.isOpen()) {
            return Types.arrayOf(component);
        }
        throw Unsupported.error(
                "arrays of " + component.getTypeName() + ", which none of its code names");
    }

    /** Runs the class's initialiser, unless that has happened. */
    @Effects(Effect.HIDDEN)
    public static void initialize(Class<?> type) {
        if (runInitializer(typeIdOf(type))) {
            return;
        } else if (!Build.isOpen()) {
            throw Unsupported.error("initialising " + type.getName() + ", whose initialiser was left out");
        }
        Initialization.interpret(type);
    }

    /** For an object on which only a superclass's constructor has run. */
    public static void registerFinalizer(Object object) {
        ((Target_Object) object).noteMade();
    }

    /** Whether the class's initialiser has yet to end. */
    public static boolean awaitsInitialization(Class<?> type) {
        return hasInitializer(typeIdOf(type)) && !ClassInitialization.hasEnded(type);
    }

    /** Whether an open image has made the type as it ran. */
    public static boolean isLate(Class<?> type) {
        return Build.isOpen() && !Build.isRunning() && typeIdOf(type) >= typeIdLimit();
    }

    /** The compiler adds this field to Class, so source cannot name it. */
    public static native int typeIdOf(Class<?> type);

    /** One more than the number of types in the image, whose ids start at 1. */
    @CFunction("aotc_type_id_limit")
    @Effects(Effect.LEAF)
    public static native int typeIdLimit();

    @CFunction("aotc_class_of_type")
    public static native Class<?> ofTypeId(int typeId);

    @CFunction("aotc_initialize_type")
    private static native boolean runInitializer(int typeId);

    @CFunction("aotc_type_has_initializer")
    @Effects(Effect.LEAF)
    private static native boolean hasInitializer(int typeId);
}
