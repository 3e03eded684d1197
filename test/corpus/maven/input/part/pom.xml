<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.example</groupId><artifactId>whole</artifactId><version>1.0</version></parent>
  <artifactId>part</artifactId>
  <packaging>pom</packaging>
</project>
