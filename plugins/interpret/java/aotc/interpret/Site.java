package aotc.interpret;

import aotc.jdk.CStrings;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;
import java.lang.invoke.CallSite;
import java.lang.invoke.Code;
import java.lang.invoke.Handles;
import java.lang.invoke.LateHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;

/** Links one instruction, and writes the answer for runtime/interpreter/interface.h. */
final class Site {
    // The requests.
    private static final int VIRTUAL = 0;
    private static final int SPECIAL = 1;
    private static final int STATIC = 2;
    private static final int INTERFACE = 3;
    private static final int DYNAMIC = 4;
    private static final int GET_FIELD = 5;
    private static final int PUT_FIELD = 6;
    private static final int GET_STATIC = 7;
    private static final int PUT_STATIC = 8;
    private static final int CONSTANT = 9;
    private static final int CLASS = 10;
    private static final int NEW = 11;
    private static final int ARRAY = 12;
    private static final int NESTED_ARRAY = 13;
    private static final int PRIMITIVE_ARRAY = 14;

    // The outcomes, after that of doing nothing.
    private static final int NUMBER = 1;
    private static final int OBJECT = 2;
    private static final int TYPE = 3;
    private static final int PLACE = 4;
    private static final int VOLATILE = 5;
    private static final int CALL = 6;
    private static final int DISPATCH = 7;
    private static final int ROUTINE = 8;

    private static final int BASE_NONE = -1;
    private static final int BASE_OPERAND = -2;

    /** From this version on, only an initialiser may set a final field. */
    private static final int VERSION_OF_STRICT_FINALS = 53;

    private final LinkedMethod user;
    private final LinkedClass source;
    private final Pool pool;
    private final int offset;
    private final long link;

    Site(LinkedMethod user, int offset, long link) {
        this.user = user;
        source = user.source().owner;
        pool = source.pool;
        this.offset = offset;
        this.link = link;
    }

    void link(int request, long subject) {
        int index = (int) subject & 0xffff;
        LinkedMember diversion = user.diversionAt(offset);
        if (diversion instanceof LinkedMethod method) {
            callStatic(method);
            return;
        } else if (diversion instanceof LinkedField field) {
            access(field, true);
            return;
        }
        switch (request) {
            case VIRTUAL, SPECIAL, STATIC, INTERFACE -> linkCall(request, index);
            case DYNAMIC -> linkCallSite((CallSite) pool.callSiteAt(index, user, offset));
            case GET_FIELD, PUT_FIELD, GET_STATIC, PUT_STATIC ->
                    linkField(index, request >= GET_STATIC, request == GET_FIELD || request == GET_STATIC);
            case CONSTANT -> linkConstant(index);
            case CLASS -> answerType(pool.classAt(index));
            case NEW -> linkNew(pool.classAt(index));
            case ARRAY -> answerType(Classes.arrayOf(pool.classAt(index)));
            case NESTED_ARRAY -> linkNestedArray(pool.classAt(index), (int) subject >>> 16);
            case PRIMITIVE_ARRAY -> answerType(Classes.arrayOf(Primitives.typeOf((char) subject)));
            default -> linkOperand(CStrings.readName(subject));
        }
    }

    private void answer(int outcome, long value, int object, char kind) {
        Memory.putLong(null, link, outcome);
        Memory.putLong(null, link + Long.BYTES, value);
        Memory.putLong(null, link + 2 * Long.BYTES, object);
        Memory.putLong(null, link + 3 * Long.BYTES, kind);
    }

    private void answerType(Class<?> type) {
        answer(TYPE, Classes.typeIdOf(type), 0, 'L');
    }

    private void answerRoutine(Routine routine, Class<?> result) {
        answer(ROUTINE, 0, user.owner.keep(routine), Primitives.kindOf(result));
    }

    /** Whoever calls a static method has seen to its class. */
    private void initialize(LinkedClass type) {
        if (!(user.isStatic() && user.owner == type) && !type.initialization.run()) {
            Memory.putLong(null, link + 4 * Long.BYTES, 1);
        }
    }

    // Calls

    private void linkCall(int request, int index) {
        Pool.Use use = pool.useAt(index);
        LinkedMethod method = (LinkedMethod) use.member();
        if (method.isStatic() != (request == STATIC)) {
            throw new IncompatibleClassChangeError(
                    (request == STATIC ? "Expected static" : "Expecting non-static") + " method '" + method + "'");
        } else if (request == STATIC) {
            callStatic(method);
        } else if (method.isSignaturePolymorphic()) {
            MethodType type = pool.methodTypeOf(source.file.constant(index).descriptor());
            MethodType whole = type.insertParameterTypes(0, method.owner.mirror);
            answerRoutine(Routine.of(whole, LateHandles.polymorphic(method.name, whole)), type.returnType());
        } else if (request == SPECIAL) {
            answer(CALL, Selection.special(user.owner.mirror, use.named(), method).handle(), 0, 'V');
        } else {
            if (request == VIRTUAL && method.owner.isInterface()) {
                Selection.onlyDefault(LinkedClass.of(use.named()), method);
            }
            boolean isFinal = method.is(Modifier.FINAL) || Modifier.isFinal(method.owner.mirror.getModifiers());
            boolean isDirect = !method.owner.isInterface() && (isFinal || method.isNeverOverridden());
            answer(isDirect ? CALL : DISPATCH, method.handle(), 0, 'V');
        }
    }

    /** A library of java.desktop is loaded when one of its natives is first called. */
    private void callStatic(LinkedMethod method) {
        if (method.owner.mirror == System.class && method.name.equals("loadLibrary") && Natives.isOfDesktop(source)) {
            return;
        }
        initialize(method.owner);
        answer(CALL, method.handle(), 0, 'V');
    }

    private void linkCallSite(CallSite site) {
        LinkedMethod factory = LateHandles.staticTargetOf(site);
        if (factory != null) {
            callStatic(factory);
        } else {
            Code code = arguments -> Handles.codeOf(site.getTarget()).run(arguments);
            answerRoutine(Routine.of(site.type(), code), site.type().returnType());
        }
    }

    // Fields

    private void linkField(int index, boolean isStatic, boolean reads) {
        LinkedField field = (LinkedField) pool.useAt(index).member();
        String sort = isStatic ? "static" : "non-static";
        if (field.isStatic() != isStatic) {
            throw new IncompatibleClassChangeError("Expected " + sort + " field " + field);
        } else if (!reads && field.is(Modifier.FINAL) && !source.isTrusted()) {
            checkFinalUpdate(field, "Update to " + sort + " final field " + field + " attempted from a different ");
        }
        access(field, reads);
    }

    private void checkFinalUpdate(LinkedField field, String refusal) {
        String initializer = field.isStatic() ? "<clinit>" : "<init>";
        if (field.owner != source) {
            throw new IllegalAccessError(refusal + "class (" + source + ") than the field's declaring class");
        } else if (source.file.majorVersion >= VERSION_OF_STRICT_FINALS && !user.name.equals(initializer)) {
            throw new IllegalAccessError(refusal + "method (" + user.name + ") than the initializer method " + initializer + " ");
        }
    }

    private void access(LinkedField field, boolean reads) {
        if (reads && field.getter != null) {
            callStatic((LinkedMethod) field.getter.follow().followAlias());
            return;
        }
        int base = BASE_OPERAND;
        if (field.isStatic()) {
            initialize(field.owner);
            base = field.base == null ? BASE_NONE : user.owner.keep(field.base);
        }
        answer(field.isVolatile() ? VOLATILE : PLACE, field.offset(), base, field.kind);
    }

    // Constants and objects

    private void linkConstant(int index) {
        Object value = pool.valueAt(index);
        ClassFile.Constant constant = source.file.constant(index);
        char kind = constant.tag() == ClassFile.DYNAMIC ? Descriptors.kindAt(constant.descriptor(), 0) : 'L';
        if (kind == 'L' && value != null) {
            answer(OBJECT, 0, user.owner.keep(value), kind);
        } else {
            answer(NUMBER, value == null ? 0 : Primitives.bitsOf(value, kind), 0, kind);
        }
    }

    private void linkNew(Class<?> type) {
        if (Modifier.isAbstract(Classes.accessFlagsOf(type) | type.getModifiers())) {
            throw new InstantiationError(type.getName());
        }
        LinkedClass linked = LinkedClass.of(type);
        initialize(linked);
        if (linked.instances.needsRegistering()) {
            answerRoutine(linked.instances, type);
        } else {
            answer(TYPE, linked.instances.type(), 0, 'L');
        }
    }

    private void linkNestedArray(Class<?> type, int dimensions) {
        Class<?> inner = type;
        for (int i = 0; i < dimensions; i++) {
            inner = inner.getComponentType();
        }
        Class<?> element = inner;
        Routine routine =
                new Routine() {
                    @Override
                    protected void run(long arguments, long result) {
                        int[] lengths = new int[dimensions];
                        for (int i = 0; i < dimensions; i++) {
                            lengths[i] = Memory.getInt(null, arguments + (long) i * SLOT_SIZE);
                        }
                        setReference(result, Array.newInstance(element, lengths));
                    }
                };
        answerRoutine(routine, type);
    }

    /** The text starts with the descriptor of a place that the operand goes to. */
    private void linkOperand(String text) {
        Class<?> type = pool.typeOf(text.substring(0, Descriptors.endOf(text, 0) + 1));
        if (type != Object.class) {
            answerType(type);
        }
    }
}
