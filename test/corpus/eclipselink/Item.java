import javax.persistence.Entity;
import javax.persistence.Id;

@Entity
public class Item {
    @Id long id;
    int price;
}
