import javax.persistence.Entity;
import javax.persistence.Id;
import org.hibernate.Hibernate;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;

public final class Main {
    @Entity(name = "Book")
    public static class Book {
        @Id long id;
        String title;

        public String getTitle() {
            return title;
        }
    }

    public static void main(String[] arguments) {
        SessionFactory factory =
                new Configuration()
                        .addAnnotatedClass(Book.class)
                        .setProperty("hibernate.connection.url", "jdbc:h2:mem:books")
                        .setProperty("hibernate.hbm2ddl.auto", "create")
                        .buildSessionFactory();
        Session session = factory.openSession();
        session.beginTransaction();
        for (int i = 1; i <= 5; i++) {
            Book book = new Book();
            book.id = i;
            book.title = "Volume " + i;
            session.save(book);
        }
        session.getTransaction().commit();
        session.clear();

        Book lazy = (Book) session.load(Book.class, 2L);
        System.out.println(Hibernate.isInitialized(lazy) + " " + lazy.getTitle() + " " + Hibernate.isInitialized(lazy));
        System.out.println(session.createQuery("select title from Book where id > 3 order by id desc").list());
        factory.close();
    }
}
