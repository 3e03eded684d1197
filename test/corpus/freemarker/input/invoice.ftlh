<#macro money amount>${amount?string["#,##0.00"]}</#macro>
<h1>${customer?upper_case}, ${day.year?c}, ${day.plusDays(40)}</h1>
<#list lines?sort_by("name") as line>
  ${line?counter}. ${line.name} <@money line.total(3)/><#sep>,</#sep>
</#list>
<#list notes as key, value>${key}=${value} </#list>${missing!"none"}
