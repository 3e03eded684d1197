package shop;

/** A program to stop in. The tests know its lines by number. */
public class Till {
    static final String CURRENCY = "€";
    static int sales;

    abstract static class Item {
        String name;
        Item next;

        abstract long price(int count);
    }

    static final class Fruit extends Item {
        static int made;
        final double weight;
        final char grade = 'A';

        Fruit(String name, double weight) {
            this.name = name;
            this.weight = weight;
            made++;
        }

        @Override
        long price(int count) {
            long each = (long) (weight * 100);
            count *= 2;
            return each * count;
        }
    }

    static int unit() {
        return 1;
    }

    static long total(Item first, int[] counts, boolean isTaxed, byte rate, float scale) {
        long sum = 0;
        int index = 0;
        for (Item item = first; item != null; item = item.next) {
            int count = counts[index++];
            sum += item.price(count);
            sales++;
        }
        {
            String note = "done " + sum;
            System.out.println(note);
        }
        return isTaxed ? (long) (sum * scale) + rate : sum;
    }

    public static void main(String[] arguments) {
        Item pear = new Fruit("pear", 0.5 + arguments.length);
        pear.next = new Fruit("plum", 0.25);
        String[][] shelves = {{"a", null}, {}};
        int[] counts = {unit() + arguments.length, 3};
        long sum = total(pear, counts, true, (byte) -2, 1.5f);
        System.out.println(sum + CURRENCY.length() + shelves.length + sales);
    }
}
