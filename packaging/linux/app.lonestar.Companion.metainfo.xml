<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.lonestar.Companion</id>
  <name>Lone Star Companion</name>
  <summary>Runs the other side of a solo miniatures game</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A companion for the laptop beside the table. It plays the opponents from The Lone Star Rules in one click a turn and
      says why, resolves gunfights with Bullets and Boots, and keeps initiative, wounds and ammunition.
    </p>
    <p>It also sets up rosters, prints sheets, offers a screen map and estimates a scenario's balance.</p>
  </description>
  <launchable type="desktop-id">lonestar.desktop</launchable>
  <provides>
    <binary>lonestar</binary>
    <mediatype>application/x-lonestar-game</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
