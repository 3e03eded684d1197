import java.io.File;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.List;
import javax.xml.bind.JAXBContext;
import javax.xml.bind.SchemaOutputResolver;
import javax.xml.bind.annotation.XmlAttribute;
import javax.xml.bind.annotation.XmlRootElement;
import javax.xml.transform.Result;
import javax.xml.transform.stream.StreamResult;

public final class Main {
    @XmlRootElement
    public static class Bill {
        @XmlAttribute public int number;
        public List<BigDecimal> amount;
    }

    public static void main(String[] arguments) throws Exception {
        JAXBContext context = JAXBContext.newInstance(Bill.class);
        String text = "<bill number='7'><amount>1.25</amount><amount>3</amount></bill>";
        Bill bill = (Bill) context.createUnmarshaller().unmarshal(new StringReader(text));
        bill.amount.add(bill.amount.get(0).add(bill.amount.get(1)));
        context.createMarshaller().marshal(bill, System.out);
        context.generateSchema(
                new SchemaOutputResolver() {
                    @Override
                    public Result createOutput(String namespace, String name) {
                        return new StreamResult(new File("out", name));
                    }
                });
    }
}
