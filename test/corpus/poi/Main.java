import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;

public final class Main {
    public static void main(String[] arguments) throws Exception {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new HSSFWorkbook()) {
            Row row = book.createSheet("prices").createRow(0);
            row.createCell(0).setCellValue("tea");
            row.createCell(1).setCellValue(4.5);
            row.createCell(2).setCellFormula("CONCATENATE(UPPER(A1), ROUND(SQRT(B1), 2))");
            book.write(file);
        }
        try (Workbook book = WorkbookFactory.create(new ByteArrayInputStream(file.toByteArray()))) {
            for (Cell cell : book.getSheet("prices").getRow(0)) {
                System.out.println(
                        new DataFormatter().formatCellValue(cell, book.getCreationHelper().createFormulaEvaluator()));
            }
        }
    }
}
