<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xsl:output method="text"/>
  <xsl:template match="/stock">
    <xsl:for-each-group select="item" group-by="@kind">
      <xsl:sort select="current-grouping-key()" lang="en"/>
      <xsl:value-of select="serialize([string(@kind), sum(current-group()/xs:decimal(@price)),
                            format-date(xs:date(@since), '[MNn] [D], [Y]')], map {'method': 'json'})"/>
      <xsl:text>&#10;</xsl:text>
    </xsl:for-each-group>
  </xsl:template>
</xsl:stylesheet>
