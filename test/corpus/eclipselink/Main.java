import com.zaxxer.hikari.HikariDataSource;
import java.util.Map;
import javax.persistence.EntityManager;
import javax.persistence.EntityManagerFactory;
import javax.persistence.Persistence;

public final class Main {
    public static void main(String[] arguments) {
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl("jdbc:h2:mem:shop");
            EntityManagerFactory factory =
                    Persistence.createEntityManagerFactory("shop", Map.of("javax.persistence.nonJtaDataSource", pool));
            EntityManager manager = factory.createEntityManager();
            manager.getTransaction().begin();
            for (int i = 1; i <= 5; i++) {
                Item item = new Item();
                item.id = i;
                item.price = i * i;
                manager.persist(item);
            }
            manager.getTransaction().commit();
            System.out.println(manager.createQuery("select sum(i.price) from Item i where i.id > 1").getSingleResult());
            factory.close();
        }
    }
}
