<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>whole</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <name>${project.artifactId} of ${project.groupId}</name>
  <modules><module>part</module></modules>
</project>
