package aotc.weave.support;

import java.util.Arrays;

/** An object that can have instances of perthis and pertarget aspects, each under a number. */
interface AspectHolder {
    /** Null at first. It is replaced, and never changed. */
    Object[] aspects$();

    void aspects$(Object[] instances);

    static Object find(Object object, int number) {
        Object[] instances = object instanceof AspectHolder holder ? holder.aspects$() : null;
        return instances != null && number < instances.length ? instances[number] : null;
    }

    static boolean lacks(Object object, int number) {
        return object instanceof AspectHolder && find(object, number) == null;
    }

    static void give(Object object, int number, Object instance) {
        AspectHolder holder = (AspectHolder) object;
        synchronized (AspectHolder.class) {
            Object[] old = holder.aspects$() == null ? new Object[0] : holder.aspects$();
            Object[] instances = Arrays.copyOf(old, Math.max(old.length, number + 1));
            instances[number] = instance;
            holder.aspects$(instances);
        }
    }
}
