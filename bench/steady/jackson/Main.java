import com.fasterxml.jackson.databind.*;

import java.util.*;

/** Binds beans to JSON and back, by reflection. */
public class Main {
    public enum State {
        OPEN,
        PAID,
        SENT
    }

    public static class Line {
        private String product;
        private int count;
        private double price;

        public String getProduct() {
            return product;
        }

        public void setProduct(String value) {
            product = value;
        }

        public int getCount() {
            return count;
        }

        public void setCount(int value) {
            count = value;
        }

        public double getPrice() {
            return price;
        }

        public void setPrice(double value) {
            price = value;
        }
    }

    public static class Order {
        public long id;
        public State state;
        public String note;
        public List<Line> lines = new ArrayList<>();
        public Map<String, String> tags = new LinkedHashMap<>();
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        Rounds.run(
                args,
                () -> {
                    SplittableRandom random = new SplittableRandom(3);
                    long sum = 0;
                    for (int i = 0; i < 20000; i++) {
                        Order order = new Order();
                        order.id = random.nextLong(1L << 50);
                        order.state = State.values()[i % 3];
                        order.note = "leave at door " + i + " \u2013 \"ring\"";
                        for (int k = random.nextInt(8); k >= 0; k--) {
                            Line line = new Line();
                            line.setProduct("part-" + random.nextInt(9999));
                            line.setCount(k);
                            line.setPrice(random.nextInt(9999) / 4.0);
                            order.lines.add(line);
                            order.tags.put("t" + k, line.getProduct());
                        }
                        byte[] json = mapper.writeValueAsBytes(order);
                        sum +=
                                json.length
                                        + mapper.readValue(json, Order.class).lines.size()
                                        + mapper.readTree(json).path("lines").size();
                    }
                    return sum;
                });
    }
}
