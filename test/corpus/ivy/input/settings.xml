<ivysettings>
  <settings defaultResolver="files"/>
  <caches defaultCacheDir="${ivy.settings.dir}/cache"/>
  <resolvers>
    <filesystem name="files">
      <ivy pattern="${ivy.settings.dir}/repository/[module]-[revision].xml"/>
      <artifact pattern="${ivy.settings.dir}/repository/[artifact]-[revision].[ext]"/>
    </filesystem>
  </resolvers>
</ivysettings>
