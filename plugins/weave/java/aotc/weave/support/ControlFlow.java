package aotc.weave.support;

import java.util.Arrays;

/** For one cflow pointcut, the join points that each thread is inside. */
final class ControlFlow extends ThreadLocal<ControlFlow.Stack> {
    static final class Stack {
        /** What each join point bound, from the outermost. */
        Object[][] frames = new Object[8][];

        int depth;
    }

    @Override
    protected Stack initialValue() {
        return new Stack();
    }

    void enter(Object[] carried) {
        Stack stack = get();
        if (stack.depth == stack.frames.length) {
            stack.frames = Arrays.copyOf(stack.frames, 2 * stack.depth);
        }
        stack.frames[stack.depth++] = carried;
    }

    void exit() {
        Stack stack = get();
        stack.frames[--stack.depth] = null;
    }

    boolean isActive() {
        return get().depth > 0;
    }

    Object carried(int index) {
        Stack stack = get();
        return stack.frames[stack.depth - 1][index];
    }
}
