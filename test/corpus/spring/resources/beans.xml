<beans xmlns="http://www.springframework.org/schema/beans"
       xmlns:context="http://www.springframework.org/schema/context"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
       xsi:schemaLocation="http://www.springframework.org/schema/beans http://www.springframework.org/schema/beans/spring-beans.xsd
           http://www.springframework.org/schema/context http://www.springframework.org/schema/context/spring-context.xsd">
  <context:annotation-config/>
  <bean id="tariff" class="Main$Tariff">
    <property name="rates"><map><entry key="day" value="3"/><entry key="night" value="1"/></map></property>
  </bean>
  <bean id="meter" class="Main$Meter" init-method="start" destroy-method="stop"/>
</beans>
