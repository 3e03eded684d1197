// Only with: -O0

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;

/** Reads and writes fields of every kind through reflection, as every kind, with each refusal. */
public class FieldAccess {
    static class Holder {
        boolean truth = true;
        volatile byte small = -2;
        char letter = '\uffff';
        short medium = -3;
        int number = -4;
        long large = 1L << 40;
        float single = 1.5f;
        static double shared = 2.5;
        String text = "text";
        final int fixed = Integer.parseInt("5");
        static final Object CONSTANT = "constant";
    }

    interface Access {
        Object run() throws IllegalAccessException;
    }

    interface Change {
        void run() throws IllegalAccessException;
    }

    static void show(Access access) {
        try {
            System.out.println(access.run());
        } catch (NullPointerException failure) {
            System.out.println("null holder");
        } catch (IllegalAccessException | IllegalArgumentException failure) {
            System.out.println(failure);
        }
    }

    static void show(Field field, Holder holder, Change change) {
        show(() -> {
            change.run();
            return field.get(holder);
        });
    }

    static void exercise(Field field, Holder holder) {
        show(() -> field.get(holder));
        show(() -> field.get("stranger"));
        show(() -> field.get(null));
        show(() -> field.getBoolean(holder));
        show(() -> field.getByte(holder));
        show(() -> (int) field.getChar(holder));
        show(() -> field.getShort(holder));
        show(() -> field.getInt(holder));
        show(() -> field.getLong(holder));
        show(() -> field.getFloat(holder));
        show(() -> field.getDouble(holder));
        for (Object value : new Object[] {null, "other", false, (byte) 7, 'c', 9, 10L, 0.25f, 0.5}) {
            show(field, holder, () -> field.set(holder, value));
        }
        show(field, holder, () -> field.set("stranger", 1));
        show(field, holder, () -> field.setBoolean(holder, true));
        show(field, holder, () -> field.setByte(holder, (byte) -11));
        show(field, holder, () -> field.setChar(holder, 'd'));
        show(field, holder, () -> field.setShort(holder, (short) -12));
        show(field, holder, () -> field.setInt(holder, -13));
        show(field, holder, () -> field.setLong(holder, -14));
        show(field, holder, () -> field.setFloat(holder, -1.5f));
        show(field, holder, () -> field.setDouble(holder, -2.5));
    }

    public static void main(String[] arguments) {
        Field[] fields = Holder.class.getDeclaredFields();
        Arrays.sort(fields, Comparator.comparing(Field::getName));
        for (Field field : fields) {
            exercise(field, new Holder());
            field.setAccessible(true);
            exercise(field, new Holder());
        }
    }
}
