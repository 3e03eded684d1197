import java.io.File;
import java.util.Arrays;
import java.util.TreeSet;
import org.graalvm.visualvm.lib.jfluid.heap.GCRoot;
import org.graalvm.visualvm.lib.jfluid.heap.Heap;
import org.graalvm.visualvm.lib.jfluid.heap.HeapFactory;
import org.graalvm.visualvm.lib.jfluid.heap.Instance;
import org.graalvm.visualvm.lib.jfluid.heap.PrimitiveArrayInstance;
import org.graalvm.visualvm.lib.jfluid.heap.ThreadObjectGCRoot;

/** Prints what VisualVM's reader finds in a dump of Hoarder. */
public class ReadDump {
    static Object valuesOf(Object array) {
        return ((PrimitiveArrayInstance) array).getValues();
    }

    public static void main(String[] arguments) throws Exception {
        Heap heap = HeapFactory.createHeap(new File(arguments[0]));
        TreeSet<String> lines = new TreeSet<>();
        for (Instance parcel : heap.getJavaClassByName("Hoarder$Parcel").getInstances()) {
            Instance label = (Instance) parcel.getValueOfField("label");
            lines.add(valuesOf(label.getValueOfField("value")) + " " + valuesOf(parcel.getValueOfField("marks")) + " "
                    + parcel.getValueOfField("weight") + " " + (parcel.getNearestGCRootPointer() != null));
        }
        for (Instance late : heap.getJavaClassByName("Hoarder$Late").getInstances()) {
            lines.add(late.getValueOfField("letter") + " " + late.getValueOfField("weight") + " "
                    + ((Instance) late.getValueOfField("parcel")).getJavaClass().getName());
        }
        Instance hoard = (Instance) heap.getJavaClassByName("Hoarder").getValueOfStaticField("HOARD");
        lines.add(hoard.getJavaClass().getName() + " " + (hoard.getRetainedSize() > 5_000_000));
        for (GCRoot root : heap.getGCRoots()) {
            if (root instanceof ThreadObjectGCRoot thread && thread.getStackTrace() != null) {
                Arrays.stream(thread.getStackTrace())
                        .filter(frame -> frame.getMethodName().equals("main"))
                        .forEach(frame -> lines.add(frame.getClassName() + " in " + frame.getFileName()));
            }
        }
        lines.forEach(System.out::println);
    }
}
