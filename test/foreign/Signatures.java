import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Checks seeded random signatures against the C compiler. With no argument it prints C, whose
 * functions copy their arguments and results to and from cells in memory. Given the library made of
 * that, it calls each one, and has each call back.
 */
public class Signatures {
    static final int COUNT = 150, CELL = 512, CELLS = 20, RESULT = CELLS - 1;
    static final List<ValueLayout> SCALARS =
            List.of(JAVA_BYTE, JAVA_SHORT, JAVA_CHAR, JAVA_INT, JAVA_LONG, ADDRESS, JAVA_FLOAT, JAVA_DOUBLE);
    static final List<String> C_NAMES =
            List.of("signed char", "short", "unsigned short", "int", "long", "void *", "float", "double");

    record Type(MemoryLayout layout, String name) {}

    /** The arguments from `fixed` on are variadic. */
    record Function(Type result, List<Type> arguments, int fixed) {
        FunctionDescriptor descriptor() {
            return FunctionDescriptor.of(result.layout, arguments.stream().map(Type::layout).toArray(MemoryLayout[]::new));
        }
    }

    static final Random RANDOM = new Random(Long.getLong("seed", 1));
    static final StringBuilder C = new StringBuilder("#include <stdarg.h>\nlong cells[" + CELLS + "][" + CELL / 8 + "];\n");
    static int groups;
    static MemorySegment cells;

    static Type scalar(int index) {
        return new Type(SCALARS.get(index), C_NAMES.get(index));
    }

    static Type type(int depth, int floatPercent) {
        if (depth == 0 || RANDOM.nextInt(3) > 0) {
            return scalar(RANDOM.nextInt(100) < floatPercent ? 6 + RANDOM.nextInt(2) : RANDOM.nextInt(6));
        }
        boolean isUnion = RANDOM.nextInt(6) == 0;
        int percent = RANDOM.nextInt(3) * 50;
        List<MemoryLayout> members = new ArrayList<>();
        StringBuilder body = new StringBuilder();
        long size = 0, alignment = 1;
        for (int i = RANDOM.nextInt(3); i >= 0; i--) {
            Type member = type(depth - 1, percent);
            int length = RANDOM.nextInt(5) == 0 ? 1 + RANDOM.nextInt(3) : 0;
            MemoryLayout layout = length > 0 ? MemoryLayout.sequenceLayout(length, member.layout) : member.layout;
            long gap = isUnion ? 0 : -size & layout.byteAlignment() - 1;
            if (gap > 0) {
                members.add(MemoryLayout.paddingLayout(gap));
            }
            members.add(layout);
            size = isUnion ? Math.max(size, layout.byteSize()) : size + gap + layout.byteSize();
            alignment = Math.max(alignment, layout.byteAlignment());
            body.append(member.name + " m" + i + (length > 0 ? "[" + length + "]; " : "; "));
        }
        long gap = -size & alignment - 1;
        if (gap > 0) {
            members.add(MemoryLayout.paddingLayout(isUnion ? size + gap : gap));
        }
        String name = (isUnion ? "union g" : "struct g") + groups++;
        C.append(name + " { " + body + "};\n");
        MemoryLayout[] all = members.toArray(new MemoryLayout[0]);
        return new Type(isUnion ? MemoryLayout.unionLayout(all) : MemoryLayout.structLayout(all), name);
    }

    static Function function(int number) {
        int count = RANDOM.nextInt(RESULT), percent = RANDOM.nextInt(100);
        int fixed = count > 1 && RANDOM.nextInt(5) == 0 ? 1 + RANDOM.nextInt(count - 1) : count;
        List<Type> arguments = new ArrayList<>();
        while (arguments.size() < count) {
            Type type = type(2, percent);
            boolean isPromoted = type.layout instanceof ValueLayout && (type.layout.byteSize() < 4 || type.layout == JAVA_FLOAT);
            if (!isPromoted || fixed == count || arguments.size() < fixed - 1) {
                arguments.add(type);
            }
        }
        Type result = RANDOM.nextBoolean() ? type(2, percent) : type(2, 50);
        List<String> parameters = new ArrayList<>(), loads = new ArrayList<>();
        StringBuilder stores = new StringBuilder(fixed < count ? "va_list list; va_start(list, a" + (fixed - 1) + "); " : "");
        for (int i = 0; i < count; i++) {
            String name = arguments.get(i).name;
            loads.add("*(" + name + " *)cells[" + i + "]");
            stores.append(loads.get(i) + (i < fixed ? " = a" + i + "; " : " = va_arg(list, " + name + "); "));
            if (i <= fixed) {
                parameters.add(i < fixed ? name + " a" + i : "...");
            }
        }
        String list = count == 0 ? "void" : String.join(", ", parameters), cell = "*(" + result.name + " *)cells[" + RESULT + "]";
        C.append(result.name + " down" + number + "(" + list + ") { " + stores + "return " + cell + "; }\n");
        C.append("void up" + number + "(" + result.name + " (*f)(" + list + ")) { " + cell + " = f(" + String.join(", ", loads) + "); }\n");
        return new Function(result, arguments, fixed);
    }

    static Object valueAt(MemorySegment memory, int cell, MemoryLayout layout) {
        MemorySegment slice = memory.asSlice(cell * CELL, layout.byteSize());
        return layout instanceof ValueLayout value ? value.varHandle().get(slice, 0L) : slice;
    }

    static boolean same(MemoryLayout layout, MemorySegment left, MemorySegment right, long offset) {
        if (layout instanceof GroupLayout group) {
            for (MemoryLayout member : group.memberLayouts()) {
                if (!same(member, left, right, offset)) {
                    return false;
                }
                offset += group instanceof StructLayout ? member.byteSize() : 0;
            }
        } else if (layout instanceof SequenceLayout sequence) {
            for (long done = 0; done < sequence.byteSize(); done += sequence.elementLayout().byteSize()) {
                if (!same(sequence.elementLayout(), left, right, offset + done)) {
                    return false;
                }
            }
        }
        long end = offset + layout.byteSize();
        return !(layout instanceof ValueLayout) || MemorySegment.mismatch(left, offset, end, right, offset, end) < 0;
    }

    static void expect(String what, MemoryLayout layout, Object expected, Object actual) {
        if (layout instanceof ValueLayout ? !expected.equals(actual) : !same(layout, (MemorySegment) expected, (MemorySegment) actual, 0)) {
            System.out.println(what + " differs: " + layout);
        }
    }

    static Object answer(String name, Function function, MemorySegment given, Object[] values) {
        for (int i = 0; i < values.length; i++) {
            MemoryLayout layout = function.arguments.get(i).layout;
            expect(name + " argument " + i, layout, valueAt(cells, i, layout), values[i]);
        }
        return valueAt(given, RESULT, function.result.layout);
    }

    static void check(SymbolLookup library, int number, Function function, Arena arena) throws Throwable {
        Linker linker = Linker.nativeLinker();
        byte[] noise = new byte[2 * CELLS * CELL];
        RANDOM.nextBytes(noise);
        MemorySegment given = arena.allocate(noise.length, 8).copyFrom(MemorySegment.ofArray(noise));
        cells.copyFrom(given.asSlice(CELLS * CELL));
        int count = function.arguments.size();
        MemoryLayout result = function.result.layout;
        List<Object> values = new ArrayList<>(result instanceof GroupLayout ? List.of(arena) : List.of());
        for (int i = 0; i < count; i++) {
            values.add(valueAt(given, i, function.arguments.get(i).layout));
        }
        Linker.Option[] options = function.fixed < count
                ? new Linker.Option[] {Linker.Option.firstVariadicArg(function.fixed)} : new Linker.Option[0];
        MethodHandle down = linker.downcallHandle(library.findOrThrow("down" + number), function.descriptor(), options);
        expect("down" + number + " result", result, valueAt(cells, RESULT, result), down.invokeWithArguments(values));
        for (int i = 0; i < count; i++) {
            MemoryLayout layout = function.arguments.get(i).layout;
            expect("down" + number + " argument " + i, layout, valueAt(given, i, layout), valueAt(cells, i, layout));
        }
        if (function.fixed < count) {
            return;
        }
        MethodHandle answer = MethodHandles.lookup().findStatic(Signatures.class, "answer",
                MethodType.methodType(Object.class, String.class, Function.class, MemorySegment.class, Object[].class));
        answer = MethodHandles.insertArguments(answer, 0, "up" + number, function, given)
                .asCollector(Object[].class, count).asType(function.descriptor().toMethodType());
        linker.downcallHandle(library.findOrThrow("up" + number), FunctionDescriptor.ofVoid(ADDRESS))
                .invokeExact(linker.upcallStub(answer, function.descriptor(), arena));
        expect("up" + number + " result", result, valueAt(given, RESULT, result), valueAt(cells, RESULT, result));
    }

    public static void main(String[] arguments) throws Throwable {
        List<Function> functions = new ArrayList<>();
        while (functions.size() < COUNT) {
            functions.add(function(functions.size()));
        }
        if (arguments.length == 0) {
            System.out.print(C);
            return;
        }
        SymbolLookup library = SymbolLookup.libraryLookup(Path.of(arguments[0]), Arena.global());
        cells = library.findOrThrow("cells").reinterpret(CELLS * CELL);
        for (int number = 0; number < COUNT; number++) {
            try (Arena arena = Arena.ofConfined()) {
                check(library, number, functions.get(number), arena);
            }
        }
        System.out.println("checked " + COUNT);
    }
}
