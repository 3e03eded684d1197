package aotc.jdk.foreign;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.nio.Target_MemorySegment;
import java.util.List;

/** The JDK checks layouts and options, and the calls themselves are made here. */
@TargetClass(className = "jdk.internal.foreign.abi.AbstractLinker")
@Since(21)
final class Target_AbstractLinker {
    @Redirect("jdk.internal.reflect.Reflection.getCallerClass")
    static final Class<?> CALLER = Object.class;

    @Redirect("jdk.internal.foreign.abi.AbstractLinker.arrangeDowncall")
    static MethodHandle makeDowncall(Object linker, MethodType type, Descriptor function, Options options) {
        return Downcall.handle(type, function, options);
    }

    /** The handle is complete as it is made. */
    @Redirect("jdk.internal.foreign.abi.SharedUtils.maybeCheckCaptureSegment")
    static MethodHandle checkCapture(MethodHandle handle, Object options) {
        return handle;
    }

    @Redirect("jdk.internal.foreign.abi.SharedUtils.maybeInsertAllocator")
    static MethodHandle dropAllocator(Object function, MethodHandle handle) {
        return handle;
    }

    @Redirect("java.lang.invoke.MethodHandle.bindTo")
    static MethodHandle bind(MethodHandle handle, Object symbol) {
        return BoundDowncall.handle(handle, (Target_Segment) symbol);
    }

    @Redirect("jdk.internal.foreign.abi.AbstractLinker.arrangeUpcall")
    static Foreign.UpcallStubFactory planUpcalls(
            Object linker, MethodType type, Descriptor function, Options options) {
        return new Signature(function, Integer.MAX_VALUE);
    }

    @Redirect("jdk.internal.foreign.abi.AbstractLinker$UpcallStubFactory.makeStub")
    static Target_MemorySegment makeUpcall(Object signature, MethodHandle target, Foreign.Arena arena) {
        return Upcall.stub((Signature) signature, target, Target_Session.toMemorySession(arena));
    }

    @TargetClass(className = "jdk.internal.foreign.FunctionDescriptorImpl")
    @Since(21)
    static final class Descriptor {
        @Alias Object resLayout;
        @Alias List<Object> argLayouts;
    }

    @TargetClass(className = "jdk.internal.foreign.abi.LinkerOptions")
    @Since(21)
    static final class Options {
        @Alias
        native boolean hasCapturedCallState();

        @Alias
        native boolean isVariadicFunction();

        @Alias
        native int firstVariadicArgIndex();

        @Since(25)
        @Alias
        native boolean allowsHeapAccess();
    }
}
