import java.sql.*;
import java.util.SplittableRandom;

/** An in-memory database: inserts, joins, grouping and transactions through JDBC. */
public class Main {
    static long round() throws SQLException {
        SplittableRandom random = new SplittableRandom(5);
        long sum = 0;
        try (Connection db = DriverManager.getConnection("jdbc:h2:mem:");
                Statement sql = db.createStatement()) {
            sql.execute("create table customer(id int primary key, name varchar(40), region int)");
            sql.execute(
                    "create table sale(id int primary key, customer int references customer(id),"
                        + " total decimal(10,2))");
            db.setAutoCommit(false);
            PreparedStatement customer = db.prepareStatement("insert into customer values(?,?,?)"),
                    sale = db.prepareStatement("insert into sale values(?,?,?)"),
                    find =
                            db.prepareStatement(
                                    "select count(*), max(total) from sale where customer=?"),
                    raise = db.prepareStatement("update sale set total=total+1 where id=?");
            for (int i = 0; i < 1000; i++) {
                customer.setInt(1, i);
                customer.setString(2, "customer " + i);
                customer.setInt(3, i % 17);
                customer.execute();
            }
            for (int i = 0; i < 10000; i++) {
                sale.setInt(1, i);
                sale.setInt(2, random.nextInt(1000));
                sale.setBigDecimal(3, java.math.BigDecimal.valueOf(random.nextInt(100000), 2));
                sale.execute();
                find.setInt(1, random.nextInt(1000));
                try (ResultSet rows = find.executeQuery()) {
                    rows.next();
                    sum += rows.getInt(1);
                }
                if (i % 4 == 0) {
                    raise.setInt(1, random.nextInt(i + 1));
                    raise.execute();
                }
                if (i % 50 == 0) db.commit();
            }
            for (int floor = 0; floor < 5; floor++)
                try (ResultSet rows =
                        sql.executeQuery(
                                "select region, sum(total) from customer c join sale s on"
                                    + " s.customer=c.id where total > "
                                        + floor * 100
                                        + " and name like '%1%' group by region order by 2")) {
                    while (rows.next()) sum = sum * 31 + rows.getBigDecimal(2).hashCode();
                }
        }
        return sum;
    }

    public static void main(String[] args) throws Exception {
        Rounds.run(args, Main::round);
    }
}
