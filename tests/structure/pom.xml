<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>structure-tests</artifactId>
  <name>Phalanx Structure Tests</name>
  <description>Holds the public API and the package structure of all modules. Never published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <argLine>-XX:TieredStopAtLevel=1 -Dslf4j.internal.verbosity=ERROR</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-gameplay</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-net</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-debugger</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>host-sim</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Brings the libraries that are optional to those. -->
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>examples</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the reactor builds it first. -->
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>benchmarks</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>libgdx</id>
      <dependencies>
        <dependency>
          <groupId>dev.phalanx</groupId>
          <artifactId>example-libgdx</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <libgdx>true</libgdx>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
