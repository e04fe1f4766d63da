<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">1</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="28">
    <Variable VarIndex="0" Expression="image_log_size" Label="image_log_size" Title="image_log_size" Unit="" Internal="image_log_size" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="1" Expression="image_width_deg" Label="image_width_deg" Title="image_width_deg" Unit="" Internal="image_width_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="2" Expression="image_length_deg" Label="image_length_deg" Title="image_length_deg" Unit="" Internal="image_length_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="3" Expression="image_density" Label="image_density" Title="image_density" Unit="" Internal="image_density" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="4" Expression="image_leakage" Label="image_leakage" Title="image_leakage" Unit="" Internal="image_leakage" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="5" Expression="image_tail" Label="image_tail" Title="image_tail" Unit="" Internal="image_tail" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="6" Expression="image_skew" Label="image_skew" Title="image_skew" Unit="" Internal="image_skew" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="7" Expression="image_flare" Label="image_flare" Title="image_flare" Unit="" Internal="image_flare" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="8" Expression="image_peak" Label="image_peak" Title="image_peak" Unit="" Internal="image_peak" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="9" Expression="image_fit_gain" Label="image_fit_gain" Title="image_fit_gain" Unit="" Internal="image_fit_gain" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="10" Expression="image_seen_gain" Label="image_seen_gain" Title="image_seen_gain" Unit="" Internal="image_seen_gain" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="11" Expression="image_fit_width_deg" Label="image_fit_width_deg" Title="image_fit_width_deg" Unit="" Internal="image_fit_width_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="12" Expression="image_fit_length_deg" Label="image_fit_length_deg" Title="image_fit_length_deg" Unit="" Internal="image_fit_length_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="13" Expression="image_fit_misfit" Label="image_fit_misfit" Title="image_fit_misfit" Unit="" Internal="image_fit_misfit" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="14" Expression="image_along" Label="image_along" Title="image_along" Unit="" Internal="image_along" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="15" Expression="image_overshoot" Label="image_overshoot" Title="image_overshoot" Unit="" Internal="image_overshoot" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="16" Expression="abs(image_miss)" Label="abs(image_miss)" Title="abs(image_miss)" Unit="" Internal="abs_image_miss_" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="17" Expression="image_reach_m" Label="image_reach_m" Title="image_reach_m" Unit="" Internal="image_reach_m" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="18" Expression="image_depth" Label="image_depth" Title="image_depth" Unit="" Internal="image_depth" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="19" Expression="depth" Label="depth" Title="depth" Unit="" Internal="depth" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="20" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="21" Expression="mean_overshoot" Label="mean_overshoot" Title="mean_overshoot" Unit="" Internal="mean_overshoot" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="22" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="23" Expression="spread_deg" Label="spread_deg" Title="spread_deg" Unit="" Internal="spread_deg" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="24" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="25" Expression="log_energy-image_log_light" Label="log_energy-image_log_light" Title="log_energy-image_log_light" Unit="" Internal="log_energy___image_log_light" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="26" Expression="image_yield+image_log_light-log_energy" Label="image_yield+image_log_light-log_energy" Title="image_yield+image_log_light-log_energy" Unit="" Internal="image_yield___image_log_light___log_energy" Type="F" Min="0" Max="0"/>
    <Variable VarIndex="27" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="0" Max="0"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="step" Label="step" Title="step" Unit="" Internal="step" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="1" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="-0.279779487" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="0" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
  </Weights>
</MethodSetup>
