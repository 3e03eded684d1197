package java.lang;

import aotc.jdk.Unsupported;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A frame that a {@link StackWalker} gives. */
final class WalkedFrame implements StackWalker.StackFrame {
    private final Class<?> type;
    private final StackTraceElement element;
    private final boolean givesClasses;

    private WalkedFrame(Frames frames, boolean givesClasses) {
        type = frames.type();
        element = frames.toElement();
        Target_StackTraceElement.shorten(element);
        this.givesClasses = givesClasses;
    }

    /** The frames, each described only when the stream gets to it. */
    static Stream<WalkedFrame> stream(Frames frames, boolean givesClasses, boolean showsAll) {
        int characteristics = Spliterator.ORDERED | Spliterator.IMMUTABLE;
        return StreamSupport.stream(
                new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, characteristics) {
                    @Override
                    public boolean tryAdvance(Consumer<? super WalkedFrame> action) {
                        while (frames.next()) {
                            if (showsAll || !Frames.isReflection(frames.type())) {
                                action.accept(new WalkedFrame(frames, givesClasses));
                                return true;
                            }
                        }
                        return false;
                    }
                },
                false);
    }

    @Override
    public Class<?> getDeclaringClass() {
        if (!givesClasses) {
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        }
        return type;
    }

    @Override
    public String getClassName() {
        return element.getClassName();
    }

    @Override
    public String getMethodName() {
        return element.getMethodName();
    }

    @Override
    public MethodType getMethodType() {
        getDeclaringClass();
        return methodType();
    }

    @Override
    public String getDescriptor() {
        return methodType().toMethodDescriptorString();
    }

    /** The image knows a frame's method only by its name. */
    private MethodType methodType() {
        String name = getMethodName();
        boolean isConstructor = name.equals("<init>");
        List<MethodType> found = new ArrayList<>();
        for (Executable each :
                isConstructor ? type.getDeclaredConstructors() : type.getDeclaredMethods()) {
            if (isConstructor || each.getName().equals(name)) {
                Class<?> result = each instanceof Method m ? m.getReturnType() : void.class;
                found.add(MethodType.methodType(result, each.getParameterTypes()));
            }
        }
        if (found.size() != 1) {
            throw Unsupported.error("the type of a frame of the overloaded method " + name);
        }
        return found.get(0);
    }

    @Override
    public int getByteCodeIndex() {
        throw Unsupported.error("the bytecode index of a frame");
    }

    @Override
    public String getFileName() {
        return element.getFileName();
    }

    @Override
    public int getLineNumber() {
        return element.getLineNumber();
    }

    @Override
    public boolean isNativeMethod() {
        return element.isNativeMethod();
    }

    @Override
    public StackTraceElement toStackTraceElement() {
        return element;
    }

    @Override
    public String toString() {
        return element.toString();
    }
}
