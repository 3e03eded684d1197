<stock>
  <item kind="tea" price="4.50" since="2024-02-29"/>
  <item kind="coffee" price="7.25" since="2023-11-05"/>
  <item kind="tea" price="3.10" since="2022-06-17"/>
</stock>
